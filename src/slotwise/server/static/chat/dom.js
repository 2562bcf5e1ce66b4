// Text reaches a page only as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

// A child that is null, undefined or false is left out.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return made;
}

// The second click of a double click is ignored, since by then the page may have moved on.
export function button(label, action, properties = {}) {
  const onclick = (event) => event.detail < 2 && action(event);
  return element("button", { type: "button", onclick, ...properties }, label);
}

export const sorry = (error) => `Sorry, ${error.message.replace(/\.$/, "")}${error.message.endsWith("?") ? "" : "."}`;

export function report(error, place = byId("problem")) {
  place.textContent = error ? sorry(error) : "";
}

// A modal form. `submit` may throw, which is shown and leaves it open. Gives whether it went through.
export function ask({ title, body = [], yes, no = "Cancel", submit = () => {}, isDestructive = false }) {
  const problem = element("p", { className: "warning", role: "alert" });
  const accept = element("button", { className: isDestructive ? "danger" : "primary" }, yes);
  const decline = button(no, () => dialog.close(), { autofocus: isDestructive });
  const buttons = element("div", { className: "fields end" }, decline, accept);
  const form = element("form", {}, element("h2", {}, title), ...body, problem, buttons);
  const dialog = element("dialog", { ariaLabel: title }, form);
  let isBusy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    report(null, problem);
    try {
      await submit();
      dialog.close("yes");
    } catch (error) {
      report(error, problem);
      problem.scrollIntoView({ block: "center" });
    }
    isBusy = false;
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
