// One player's house in the replay, with their role for all to see.
import { RoleArt } from "/shared/art.js";
import { facts } from "/shared/facts.js";
import { GuestName } from "/shared/name.js";
import { knownAs, knownSide } from "/shared/players.js";
import { text } from "/shared/text.js";
import { html, useMemo } from "/shared/ui.js";
import { Fit } from "../../parts/fit.js";
import { Icon } from "../../parts/icon.js";
import { Portrait } from "../../parts/person.js";
import { HouseArt } from "../../scene/house.js";
import { timing } from "./acts.js";
import { em, placedAt } from "./ring.js";

const OnLot = ({ ring, seat, class: className, name, children }) => html`
  <li class=${className} data-name=${name} style=${placedAt(ring.places[seat])}>
    <div class="replay-plot" style=${{ fontSize: em(ring.size), width: em(ring.width / ring.size) }}>${children}</div>
  </li>`;

const Home = ({ player, seat, dead, death }) => html`
  <div class="replay-home ${death ? "replay-doomed" : ""}" style=${death && { "--dies": `${death.shows}s` }}>
    <${HouseArt} seat=${seat} lit=${!dead} /><${Portrait} player=${player} dead=${dead} />
  </div>`;

/** `death` is the entry that kills them in this chapter. Their dark house waits under the lit one. */
const Homestead = ({ player, seat, ring, isGone, death, isOut }) => html`
  <${OnLot} ring=${ring} seat=${seat} name=${player.name}
    class="replay-lot side-${knownSide(player)} ${isGone ? "is-gone" : ""} ${isOut ? "is-out" : ""}">
    ${(isGone || death) && html`<${Home} key="dead" player=${player} seat=${seat} dead />`}
    ${!isGone && html`<${Home} key="alive" player=${player} seat=${seat} death=${death} />`}
    ${player.role && player.role !== facts.filler && html`<span key="role" class="replay-role"><${RoleArt} role=${player.role} /></span>`}
    <${Fit} key="plate" class="replay-plate" breaks><${GuestName} name=${player.name} class="name" /><small>${knownAs(player)}</small><//>
  <//>`;

// Most houses are the same from one chapter to the next, and drawing them all again would use up much of a day's short chapter.
export function Lot(lot) {
  const { player, ring, isGone, death, isOut } = lot;
  return useMemo(() => html`<${Homestead} ...${lot} />`, [player.role, player.face, ring.places.length, isGone, death, isOut]);
}

// A longer stamp leaves out its icon, so that it does not reach over the next house.
const MOST_LETTERS_BESIDE_A_PICTURE = 7;

const Stamp = ({ icon, words }) =>
  html`<b class="replay-stamp">${words.length <= MOST_LETTERS_BESIDE_A_PICTURE && html`<${Icon} name=${icon} />`}${words}</b>`;

/** What a chapter leaves on a house: the votes or suspicions against it, and a stamp for each outcome. */
export const Outcomes = ({ name, seat, ring, count, time, rules, entries }) => html`
  <${OnLot} ring=${ring} seat=${seat} name=${name} class="replay-outcomes">
    ${count > 0 && html`<b class="replay-count">${time === "night" && html`<${Icon} name="hand" />`}${count}</b>`}
    ${entries.map(({ kind, tone, icon, shows }) => html`
      <div class="replay-outcome tone-${tone}" style=${timing(shows)}>
        <i class="replay-ripple" /><${Stamp} icon=${icon} words=${text(`stamp-${kind}`, { rules })} />
      </div>`)}
  <//>`;
