import { createRoom, type RoomRequest } from "../net/api";
import { useRequest } from "../net/use-request";
import { type Arrival, navigate, roomPath } from "../router";

export interface RoomMaker {
  busy: boolean;
  problem?: string;
  /** Makes the room, goes there and sits down. */
  create: (wanted: RoomRequest | Promise<RoomRequest>, others?: Arrival["others"], seat?: number) => void;
}

export function useCreateRoom(): RoomMaker {
  const { busy, problem, run } = useRequest();
  return {
    busy,
    problem,
    create: (wanted, others, seat) =>
      run(async () => navigate(roomPath(await createRoom(await wanted)), { sit: true, seat, others })),
  };
}
