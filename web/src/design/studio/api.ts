import { type CallOptions, call } from "../../api/client";
import type {
  Gesture,
  Gestured,
  IconPage,
  Model,
  Practice,
  PracticeRequest,
  Studio,
} from "../../api/schema";

export const studioApi = {
  canvas: (text: string, room: boolean, options: CallOptions) =>
    call<Studio>("studio/canvas", { text, room }, options),
  gesture: (text: string, gesture: Gesture, options: CallOptions) =>
    call<Gestured>("studio/gesture", { text, gesture }, options),
  practice: (request: PracticeRequest, options: CallOptions) =>
    call<Practice>("studio/practice", request, options),
  models: (options: CallOptions) => call<Model[]>("studio/models", undefined, options),
  icons: (search: string, start: number, options: CallOptions) =>
    call<IconPage>(
      `studio/icons?${new URLSearchParams({ search, start: `${start}` })}`,
      undefined,
      options,
    ),
};
