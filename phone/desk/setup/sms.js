import { text } from "../../../shared/text.js";
import { html, useState } from "../../../shared/ui.js";
import { Choice } from "../../choice.js";
import { Field, Form, OverriddenBy, section, Status } from "./parts.js";

const nameOf = (provider) => text(`provider-${provider}`);

function Account({ sms, change, done }) {
  const [provider, setProvider] = useState(sms.provider || Object.keys(sms.fields)[0]);
  const fields = sms.fields[provider] ? [...sms.fields[provider], "sender"] : ["url"];
  const save = (typed) => change("gateway", { account: Object.assign({ provider }, typed) }).then((isSaved) => isSaved && done());
  return html`
    <${Choice} name="provider" label=${text("gateway.provider")} chosen=${provider} choose=${setProvider}
      choices=${[...Object.keys(sms.fields), "other"].map((each) => [each, nameOf(each)])} />
    <small>${text(`provider-${provider}.how`)}</small>
    <${Form} key=${provider} submit=${save}>
      ${fields.map((name) => html`<${Field} label=${text(`provider-${provider}.${name}`)} name=${name} isSecret=${name !== "sender"} />`)}
      <button class="primary">${text("setup.save")}</button>
    <//>`;
}

function TestMessage({ busyWith, change }) {
  const [isSent, setSent] = useState(false);
  function send(typed) {
    setSent(false);
    return change("test_text", typed).then(setSent);
  }
  return html`<${Form} submit=${send}>
    <${Field} label=${text("gateway.number")} name="number" placeholder="+44 7700 900123" />
    <button class="primary">${busyWith === "test_text" ? text("setup.waiting") : text("gateway.test")}</button>
    <p role="status">${isSent && text("gateway.sent")}</p>
  <//>`;
}

export const Sms = section("sms", ({ setup: { sms, given }, busyWith, change }) => {
  const [isChanging, setChanging] = useState(false);
  const showsForm = isChanging || !sms.provider;
  return html`
    <${OverriddenBy} flag=${given.sms_url} />
    ${showsForm ? html`
      <p>${text("gateway.about")}</p>
      <${Account} sms=${sms} change=${change} done=${() => setChanging(false)} />` : html`
      <${Status}>${text("gateway.saved", { provider: nameOf(sms.provider) })}<//>
      <div class="row">
        <button onClick=${() => setChanging(true)}>${text("gateway.change")}</button>
        <button onClick=${() => change("gateway", { account: null })}>${text("setup.remove")}</button>
      </div>`}
    ${sms.is_on && !isChanging && html`<${TestMessage} key=${sms.provider} busyWith=${busyWith} change=${change} />`}`;
});
