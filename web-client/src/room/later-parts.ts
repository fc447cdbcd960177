// The parts of a room that most visits never show.
import { partOnDemand } from "../on-demand";

export const AccountsOnly = partOnDemand(async () => (await import("./kept-seats")).AccountsOnly);
export const Awaited = partOnDemand(async () => (await import("./kept-seats")).Awaited);
export const EventStrip = partOnDemand(async () => (await import("../calling/event-strip")).EventStrip);
export const LostSeats = partOnDemand(async () => (await import("./lost-seats")).LostSeats);
export const PersonDialog = partOnDemand(async () => (await import("./person-dialog")).PersonDialog);
