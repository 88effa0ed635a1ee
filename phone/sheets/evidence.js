// What the village has to go on, as on the TV.
import { RoleArt } from "../../shared/art.js";
import { isRevote, lossOf } from "../../shared/discussion.js";
import { rolesIn } from "../../shared/facts.js";
import { fullyKnownAs, living } from "../../shared/players.js";
import { text } from "../../shared/text.js";
import { html } from "../../shared/ui.js";
import { playerNamed, Roll } from "../parts.js";
import { Groups } from "../screens/tally.js";
import { Sheet } from "../sheet.js";
import { Bubble } from "../talk.js";

const InPlay = ({ in_play: counts, unknown }) => html`
  <h3>${text("in_play", { unknown })}</h3>
  ${unknown > 0 && html`<small>${text("in_play.unknown", { unknown })}</small>`}
  <ul class="in-play">${rolesIn({ roles: counts }).map((role) => html`<li>
    <${RoleArt} role=${role} />${text(`role-${role}`)}${counts[role] > 1 && html` <b>${text("copies", { count: counts[role] })}</b>`}
  </li>`)}</ul>`;

function Losses({ room, losses }) {
  const note = (player) => [
    html`<b>${fullyKnownAs(player) || text("evidence-losses.unknown")}</b>`, html`<br />`,
    text("loss", lossOf(room, losses.find(({ name }) => name === player.name))),
  ];
  return html`<h3>${text("evidence-losses")}</h3><${Roll} players=${losses.map(({ name }) => playerNamed(room, name))} note=${note} />`;
}

export function Evidence({ room, close }) {
  const { votes, losses } = room.evidence;
  const said = room.talk ? room.talk.said : [];
  return html`<${Sheet} title=${text("evidence")} close=${close}>
    <${InPlay} ...${room.evidence} />
    ${said.length > 0 && html`<h3>${text("evidence-talk")}</h3>${said.map((it) => html`<${Bubble} key=${it.id} room=${room} said=${it} />`)}`}
    ${votes.slice().reverse().map((vote) => html`
      <h3>${text("ballots", { round: vote.round, revote: isRevote(vote, votes) })}</h3><${Groups} room=${room} groups=${vote.groups} />`)}
    ${!votes.length && html`<h3>${text("evidence-no_votes", room.settings)}</h3>`}
    ${losses.length > 0 && html`<${Losses} room=${room} losses=${losses} />`}
    <h3>${text("evidence.living")}</h3>
    <${Roll} players=${living(room)} note=${fullyKnownAs} />
  <//>`;
}

// The sheet closes when there is no evidence to show.
Evidence.needs = (room) => room.evidence;
