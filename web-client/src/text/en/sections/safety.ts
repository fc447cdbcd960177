import { section } from "../../section";

export const safetyText = section("safety", {
  close: "Close",
  block: {
    action: "Block",
    undo: "Unblock",
    help: "You will not see their chat, and they can neither join rooms that you make nor challenge you.",
    done: (name: string): string => `You have blocked ${name}.`,
  },
  report: {
    action: "Report…",
    title: (name: string): string => `Report ${name}`,
    reason: "What happened?",
    whoReads: "Only this site’s operators read it.",
    withChat: "The chat goes with it, as far as you could read it.",
    blockToo: "Block them too",
    send: "Send report",
    sent: "Report sent",
    thanks: "Thank you. An operator will look at it.",
  },
});
