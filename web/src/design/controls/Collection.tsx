import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Control } from "../../api/schema";
import { Icon } from "../../panel/Icon";
import { keysOf } from "../values";
import { isPicked, type SettingProps } from "./Input";
import { NameInput } from "./NameInput";
import { Setting, Settings } from "./Setting";

/** The keys that get controls of their own, or nothing for a value that is edited whole. */
export function childKeys(control: Control, value: unknown): string[] | undefined {
  switch (control.kind) {
    case "table":
      return control.settings.filter((it) => it.control.kind !== "source").map((it) => it.key);
    case "list":
      return isPicked(control.item) ? undefined : keysOf(value);
    case "pair":
    case "map":
      return keysOf(value);
    default:
      return undefined;
  }
}

/** The controls of a table, pair, list or map. */
export function Collection(props: SettingProps) {
  const { draft, path, setting } = props;
  const { control, label, optional } = setting;
  const value = draft.valueAt(path);
  const keys = keysOf(value);
  const add = (...key: string[]) => draft.edit({ op: "add", path: [...path, ...key] });
  const child = (key: string) => <Setting key={key} draft={draft} path={[...path, key]} />;
  const adder = <Adder label={`Add to ${label}`} onClick={add} />;

  switch (control.kind) {
    case "table":
      return optional && value === undefined ? adder : <Settings draft={draft} path={path} />;
    case "pair":
      return value === undefined ? adder : <div class="pair">{keys.map(child)}</div>;
    case "list":
      return (
        <div class="items" data-of={control.item.kind}>
          {keys.map((key) => (
            <Item key={key} {...props} at={key} name={`${label} ${Number(key) + 1}`}>
              {child(key)}
            </Item>
          ))}
          {keys.length < (control.most ?? Number.POSITIVE_INFINITY) && adder}
        </div>
      );
    case "map": {
      const unused = draft.state.review.names[control.keys].filter((it) => !keys.includes(it));
      const rename = (key: string, to: string) =>
        draft.edit({ op: "rename", path: [...path, key], to });
      return (
        <div class="items" data-of="entry">
          {keys.map((key) => (
            <Item key={key} {...props} at={key} name={key}>
              {control.declares && (
                <NameInput
                  aria-label={`Name of ${key}`}
                  value={key}
                  onChange={(to) => rename(key, to)}
                />
              )}
              {child(key)}
            </Item>
          ))}
          {control.declares ? (
            <NewName label={label} onAdd={add} />
          ) : (
            unused.length > 0 && (
              <select
                aria-label={`Add to ${label}`}
                value=""
                onChange={(event) => add(event.currentTarget.value)}
              >
                <option value="">Add a {control.keys}…</option>
                {unused.map((it) => (
                  <option key={it}>{it}</option>
                ))}
              </select>
            )
          )}
        </div>
      );
    }
    default:
      return null;
  }
}

function Adder({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet adder" aria-label={label} onClick={() => onClick()}>
      <Icon name="plus" /> Add
    </button>
  );
}

interface ItemProps extends SettingProps {
  at: string;
  name: string;
  children: ComponentChildren;
}

function Item({ draft, path, at, name, children }: ItemProps) {
  return (
    <div class="item">
      <div>{children}</div>
      <Remover name={name} onClick={() => draft.remove([...path, at])} />
    </div>
  );
}

export function Remover({ name, onClick }: { name: string; onClick: () => void }) {
  const label = `Remove ${name}`;
  return (
    <button type="button" class="quiet remover" aria-label={label} title={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

function NewName({ label, onAdd }: { label: string; onAdd: (name: string) => Promise<boolean> }) {
  const [name, setName] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await onAdd(name.trim())) setName("");
  };
  return (
    <form class="new-name" onSubmit={submit}>
      <input
        required
        aria-label={`New name in ${label}`}
        placeholder="A new name"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit">Add</button>
    </form>
  );
}
