import { stored } from "../stored";

export const myToken = stored("mancala.token");
export const myName = stored("mancala.name");
