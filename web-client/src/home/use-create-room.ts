import { useState } from "preact/hooks";
import { createRoom, Refused, type RoomRequest } from "../net/api";
import { navigate, roomPath } from "../router";
import { text } from "../text";
import { describeRefusal } from "../text/describe";

export interface RoomMaker {
  busy: boolean;
  problem?: string;
  /** Makes the room, goes there and sits down. */
  create: (wanted: RoomRequest) => void;
}

export function useCreateRoom(): RoomMaker {
  const [progress, setProgress] = useState<Omit<RoomMaker, "create">>({ busy: false });
  const create = (wanted: RoomRequest): void => {
    setProgress({ busy: true });
    createRoom(wanted).then(
      (code) => navigate(roomPath(code), { sit: true }),
      (error) => {
        const problem = error instanceof Refused ? describeRefusal(error.refusal) : text.create.failed;
        setProgress({ busy: false, problem });
      },
    );
  };
  return { ...progress, create };
}
