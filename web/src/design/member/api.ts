import { type CallOptions, call } from "../../api/client";

import type {
  Credentials,
  DraftSummary,
  DraftToPublish,
  DraftToSave,
  DraftToShare,
  GameText,
  NewAccount,
  Publication,
  SavedDraft,
  Session,
  SharedLink,
} from "../../api/schema";

const ONCE = { once: true };
const draftPath = (id: string) => `drafts/${encodeURIComponent(id)}`;

export const members = {
  session: (options: CallOptions) => call<Session>("session", undefined, options),
  signIn: (body: Credentials) => call<Session>("session", body, ONCE),
  signUp: (body: Credentials) => call<NewAccount>("members", body, ONCE),
  drafts: (options: CallOptions) => call<DraftSummary[]>("drafts", undefined, options),
  draft: (id: string, options: CallOptions) => call<SavedDraft>(draftPath(id), undefined, options),
  save: (body: DraftToSave) => call<DraftSummary>("drafts", body, { ...ONCE, method: "PUT" }),
  discard: (id: string) => call<null>(draftPath(id), undefined, { ...ONCE, method: "DELETE" }),
  source: (id: string, options: CallOptions) =>
    call<GameText>(`games/${encodeURIComponent(id)}/source`, undefined, options),
  share: (body: DraftToShare) => call<SharedLink>("links", body, ONCE),
  publish: (body: DraftToPublish) => call<Publication>("publications", body, ONCE),
};
