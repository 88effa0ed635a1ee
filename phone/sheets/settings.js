import { minutesAndSeconds } from "../../shared/clock.js";
import { facts, wayOf } from "../../shared/facts.js";
import { text, textIfAny } from "../../shared/text.js";
import { html, useLayoutEffect, useRef } from "../../shared/ui.js";
import { Choice } from "../choice.js";
import { Sheet } from "../sheet.js";
import { hasLanguages, Languages } from "./language.js";

// Set only when the server's value changes, so that a new frame does not move it during a drag.
function Slider({ name, settings, act }) {
  const { min, max } = facts.ranges[name];
  const input = useRef();
  useLayoutEffect(() => { input.current.value = settings[name]; }, [settings[name]]);
  return html`<label>${text(`setting-${name}`)}<input type="range" name=${name} min=${min} max=${max} step="0.05" ref=${input}
    onChange=${(event) => act("settings", { [name]: Number(event.target.value) })} /></label>`;
}

function labelOf(name, value) {
  if (name === "discussion") return value ? minutesAndSeconds(value) : text("settings.unlimited");
  return text(`choice-${name}-${value}`);
}

const WARNED_UNDER = { no_voice: "voice", no_language: "voice", no_tv: "output" };

const suitsTable = (rules) => facts.presets[rules].rule_set.by_hands;

// Not every rule set can be played at the table, so a choice of either may have to change the other.
function changeFor(room, name, value) {
  const { choices, ways } = facts;
  if (name === "mode" && ways[value].is_at_table) {
    return { mode: value, rules: [room.settings.rules, ...choices.rules].find(suitsTable) };
  }
  if (name === "rules" && wayOf(room).is_at_table && !suitsTable(value)) {
    return { rules: value, mode: choices.mode.find((mode) => ways[mode].has_one_phone && !ways[mode].is_at_table) };
  }
  return { [name]: value };
}

const RoomLanguage = ({ settings, act }) => hasLanguages && html`<div>
  <h4>${text("setting-language")}</h4>
  <${Languages} label=${text("setting-language")} chosen=${settings.language} choose=${(language) => act("settings", { language })} />
  <small>${text("setting-language.explained")}</small>
</div>`;

function Narrator({ settings, voices, act }) {
  const { narrators = [] } = facts.languages[settings.language] || {};
  if (!narrators.length) return html`<small>${text("no_narrator")}</small>`;
  const isHeard = voices.includes("natural") && ["auto", "natural"].includes(settings.voice);
  // If the chosen narrator could not be downloaded there is no natural voice, yet the host must be able to choose another.
  return narrators.length > 1 && (isHeard || narrators.indexOf(settings.narrator) > 0) && html`<div>
    <h4>${text("setting-narrator")}</h4>
    <${Choice} name="narrator" label=${text("setting-narrator")} choices=${narrators.map((name) => [name, name])}
      chosen=${narrators.includes(settings.narrator) ? settings.narrator : narrators[0]} choose=${(narrator) => act("settings", { narrator })} />
    <small>${text("setting-narrator.explained")}</small>
  </div>`;
}

export function Settings({ room, you, act, close }) {
  const { settings } = room;
  function setting(name) {
    const label = text(`setting-${name}`);
    const works = (value) => name !== "voice" || value === "auto" || you.host.voices.includes(value);
    const choices = facts.choices[name].filter(works).map((value) => [value, labelOf(name, value)]);
    return html`<div key=${name}>
      <h4>${label}</h4>
      <${Choice} name=${name} label=${label} choices=${choices} chosen=${settings[name]}
        choose=${(value) => act("settings", changeFor(room, name, value))} />
      <small>${textIfAny(`setting-${name}.explained`) || textIfAny(`choice-${name}-${settings[name]}.explained`)}</small>
      ${you.host.warnings.filter(({ code }) => WARNED_UNDER[code] === name).map((warning) => html`<small class="problem" role="status">${warning.text}</small>`)}
    </div>`;
  }
  const lobbyOnly = ["mode", "rules", "discussion", ...facts.presets[settings.rules].house_rules, "slow"];
  return html`<${Sheet} title=${text("settings")} close=${close}>
    ${[...(room.phase.kind === "lobby" ? lobbyOnly : []), "locked", "reactions", "epitaphs", "voice", "output"].map(setting)}
    <${RoomLanguage} settings=${settings} act=${act} />
    <${Narrator} settings=${settings} voices=${you.host.voices} act=${act} />
    <${Slider} name="volume" settings=${settings} act=${act} />
    <${Slider} name="music" settings=${settings} act=${act} />
    <${Slider} name="pace" settings=${settings} act=${act} />
  <//>`;
}
