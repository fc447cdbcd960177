import { shared } from "../shared";

/** The room where the reader last finished playing. A held request is slow to bring that news. */
export const finishedBoard = shared("");
