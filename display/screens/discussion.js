import { readinessOf } from "/shared/discussion.js";
import { wayOf } from "/shared/facts.js";
import { text } from "/shared/text.js";
import { html } from "/shared/ui.js";
import { EvidenceBoard } from "../evidence/board.js";
import { Dial } from "../parts/dial.js";
import { Fit } from "../parts/fit.js";
import { several } from "../parts/lists.js";

function Readiness({ room }) {
  const { count, total, words } = readinessOf(room);
  return html`
    <div class="readiness ${2 * count > total ? "is-most" : ""}">
      <div aria-hidden="true">${several(total, (place) => html`<i class=${place < count ? "is-ready" : ""} />`)}</div>
      ${words}
    </div>`;
}

export const Discussion = ({ room, link }) => html`
  <section class="discussion">
    <${Fit} class="panel discussion-clock">
      <h2 class="headline">${text("discussion")}</h2>
      <${Dial} link=${link} clock=${room.clock} icon="hourglass" />
      ${!wayOf(room).has_one_phone && html`<${Readiness} room=${room} />`}
    <//>
    <${EvidenceBoard} room=${room} />
  </section>`;
