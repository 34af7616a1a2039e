import { type CallOptions, call } from "../../api/client";

export interface Member {
  handle: string;
}
export interface Credentials {
  handle: string;
  password: string;
}
interface Session {
  member?: Member | null;
}
export interface DraftSummary {
  id: string;
  name: string;
  revision: number;
  saved_at: number;
}
interface SavedDraft extends DraftSummary {
  text: string;
  from?: string | null;
}
interface DraftToSave {
  id?: string;
  revision?: number;
  name: string;
  text: string;
  from?: string;
}
interface Source {
  id: string;
  name: string;
  text: string;
  kind: string;
  author?: string | null;
  version?: number | null;
  is_mine: boolean;
}
interface NewLink {
  text: string;
  from?: string;
}
interface NewPublication extends NewLink {
  replaces?: string;
  note?: string;
}
interface Link {
  id: string;
  name: string;
  address: string;
}
export interface Publication extends Link {
  version: number;
}
interface NewMember {
  member: Member;
  recovery_code: string;
}

const ONCE = { once: true };
const draftPath = (id: string) => `drafts/${encodeURIComponent(id)}`;

export const members = {
  session: (options: CallOptions) => call<Session>("session", undefined, options),
  signIn: (body: Credentials) => call<Session>("session", body, ONCE),
  signUp: (body: Credentials) => call<NewMember>("members", body, ONCE),
  drafts: (options: CallOptions) => call<DraftSummary[]>("drafts", undefined, options),
  draft: (id: string, options: CallOptions) => call<SavedDraft>(draftPath(id), undefined, options),
  save: (body: DraftToSave) => call<DraftSummary>("drafts", body, { ...ONCE, method: "PUT" }),
  discard: (id: string) => call<null>(draftPath(id), undefined, { ...ONCE, method: "DELETE" }),
  source: (id: string, options: CallOptions) =>
    call<Source>(`games/${encodeURIComponent(id)}/source`, undefined, options),
  share: (body: NewLink) => call<Link>("links", body, ONCE),
  publish: (body: NewPublication) => call<Publication>("publications", body, ONCE),
};
