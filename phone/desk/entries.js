// The entries that the TV's menu has beyond the phone's. Their words are in desk.ftl, which phones do not load.
import { text } from "../../shared/text.js";
import { html } from "../../shared/ui.js";
import { Hands } from "../screens/hands.js";
import { Sheet } from "../sheet.js";
import { Deleted } from "./deleted.js";
import { Setup } from "./setup/setup.js";

const ShowOfHands = (party) => html`<${Sheet} title=${text("desk-hands")} close=${party.close}><${Hands} ...${party} /><//>`;
ShowOfHands.needs = (room) => room.phase.kind === "hands";

/** Each is {label, View}, where View is a sheet. */
export const tvEntries = ({ room, you }) => [
  ShowOfHands.needs(room) && { label: text("desk-hands"), View: ShowOfHands },
  you.deleted.length > 0 && { label: text("desk-deleted"), View: Deleted },
  Setup.needs(room, you) && { label: text("setup"), View: Setup },
].filter(Boolean);
