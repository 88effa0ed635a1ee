// Every tab and sheet is given the same props: {groups, room, you, career, link, act, tell, open, close}.
import catalogue from "/generated/profile-words.js";
import { farewellIn, isPlaying } from "../../shared/facts.js";
import { openLink, useView } from "../../shared/link.js";
import { writtenName } from "../../shared/name.js";
import { guardTaps } from "../../shared/taps.js";
import { setCatalogue, text } from "../../shared/text.js";
import { html, render, useState } from "../../shared/ui.js";
import { asPerson, peopleOn } from "../people.js";
import { Account } from "./account.js";
import { useAnswer } from "./asking.js";
import { History } from "./history.js";
import { useCallToPlay, useSheet, useTab, useToast } from "./hooks.js";
import { Stats } from "./stats.js";
import { readGroups } from "./title-list.js";
import { Titles } from "./titles.js";

const TABS = { titles: Titles, stats: Stats, profiles: Account, history: History };

const Replaced = ({ link }) => html`<div class="lead">
  <p>${text("replaced")}</p><button class="primary" onClick=${link.playHere}>${text("replaced.play_here")}</button>
</div>`;

const Whose = ({ people, chosen, choose }) => html`<label class="whose">${text("whose")}
  <select value=${chosen.id || ""} onChange=${(event) => choose(event.target.value)}>
    ${people.map(({ id, name }) => html`<option value=${id || ""}>${writtenName(name)}</option>`)}
  </select>
</label>`;

function Profile({ link, groups }) {
  const { room, you: owner, connected, refusal } = useView(link);
  const [person, setPerson] = useState();
  const you = asPerson(owner, person);
  const tab = useTab(Object.keys(TABS));
  const { sheet, open, close } = useSheet(tab, you.id);
  const [toast, tell] = useToast(tab, sheet);
  // Whatever changes a career, such as a game or a new title worn, changes the profile in the view too.
  const career = useAnswer(link, "career", { name: you.sharer }, you.profile);
  useCallToPlay(room, you);

  async function act(type, fields, success) {
    const reply = await link.act(type, Object.assign({ name: you.sharer }, fields));
    tell(reply.ok ? success && { text: success(), isGood: true } : { text: reply.message });
  }

  const props = { groups, room, you, career, link, act, tell, open, close };
  const notice = connected ? toast : { text: farewellIn(room) || refusal || text("cut_off") };
  const isGameOn = isPlaying(room);
  return html`<div class="phone profile">
    <div class="page" inert=${Boolean(sheet)}>
      <header class="masthead">
        <h1>${text(`tab-${tab}`)}</h1>
        <a class="link-button ${isGameOn ? "urgently" : ""}" href="/">${isGameOn ? text("back-to_game") : text("back-to_village")}</a>
      </header>
      ${you.notice && html`<p class="notice" role="status">${you.notice}</p>`}
      ${you.sharers.length > 0 && tab !== "history" && html`<${Whose} people=${peopleOn(owner)} chosen=${you} choose=${setPerson} />`}
      <main><${you.status === "replaced" ? Replaced : TABS[tab]} key=${you.id} ...${props} /></main>
      <nav aria-label=${text("tabs")}>
        ${Object.keys(TABS).map((key) => html`<a class="link-button" href="#${key}" aria-current=${key === tab ? "page" : null}>${text(`tab-${key}`)}</a>`)}
      </nav>
    </div>
    ${sheet && html`<${sheet.View} ...${props} ...${sheet.props} />`}
    <div role="alert">${notice && html`<p class="toast ${notice.isGood ? "good" : ""}">${notice.text}</p>`}</div>
  </div>`;
}

setCatalogue(catalogue);

// The plain list stays until the first view comes, so the titles can be read even if none ever does.
const link = openLink("phone");
const stopWaiting = link.subscribe(({ room }) => {
  if (!room) return;
  stopWaiting();
  const list = document.getElementById("title-list");
  list.remove();
  document.documentElement.classList.remove("plain");
  guardTaps();
  render(html`<${Profile} link=${link} groups=${readGroups(list)} />`, document.body);
});
