import { text } from "../shared/text.js";
import { html } from "../shared/ui.js";

const [LEAST_FAIR, MOST_FAIR] = [0.4, 0.6];

/** Whom the cast favours, or else what is wrong with it. Its height is the same for both, so that no button moves. */
export function Balance({ room: { cast }, you }) {
  const share = you.host.casting.village_share;
  if (cast.problem || share === null) {
    return html`<div class="balance" role="status"><small class=${cast.problem ? "problem" : ""}>${cast.problem || cast.warning || text("cast.filler")}</small></div>`;
  }
  const leaning = share > MOST_FAIR ? "village" : share < LEAST_FAIR ? "vampires" : "even";
  return html`<div class="balance" role="status">
    <div class="ends" aria-hidden="true"><span>${text("side-village")}</span><span>${text("side-vampires")}</span></div>
    <div class="scale"><i style=${{ left: `${100 * (1 - share)}%` }} /></div>
    <small><b>${text(`balance.${leaning}`)}</b> · ${text("balance.estimate")}</small>
  </div>`;
}
