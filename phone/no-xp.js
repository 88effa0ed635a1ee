import { text } from "../shared/text.js";
import { html } from "../shared/ui.js";

/** Says why nobody gains a level, where a bot has a seat. */
export const NoXp = ({ room }) => room.players.some(({ bot }) => bot) && html`<small>${text("gain.with_bots")}</small>`;
