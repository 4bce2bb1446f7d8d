"use strict";
// What the page's parts share. Users' text reaches the page only through textContent.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const count = (number) => Math.round(number).toLocaleString("en-US");

// All that the reader has chosen. Controls and figures are both drawn from it, so they cannot
// disagree, and each entry of the browser's history keeps a copy.
const state = { page: byId("data").textContent.length, moved: null, wanted: "", selection: "all", search: "" };
let views = [];

function update(changes) {
  Object.assign(state, changes);
  for (const draw of views) draw();
}

// Not on every input event: browsers limit how often the history may be written.
function remember() {
  history.replaceState(state, "");
}

function choose(changes) {
  update(changes);
  remember();
}

// A report that was written again under the same name numbers its selections afresh.
function restore() {
  choose(history.state?.page === state.page ? history.state : {});
}

function openTurns(selection) {
  remember();
  history.pushState(null, "", "#turns");
  choose({ selection, search: "" });
  byId("turns").scrollIntoView();
  byId("turns").querySelector("h2").focus({ preventScroll: true });
}

function onClick(event) {
  const rowLink = getSelection().isCollapsed && event.target.closest("tr")?.querySelector("[data-selection]");
  const link = event.target.closest("[data-selection]") ?? rowLink;
  if (link) {
    event.preventDefault();
    openTurns(link.dataset.selection);
  }
}

function setUpLegend(figure) {
  figure.querySelectorAll(".legend input").forEach((box, index) => {
    box.addEventListener("change", () => {
      for (const drawing of figure.querySelectorAll(".chart")) {
        drawing.querySelectorAll(".series")[index].classList.toggle("off", !box.checked);
      }
    });
  });
}

function start(parts) {
  views = parts;
  document.querySelectorAll("figure").forEach(setUpLegend);
  document.addEventListener("click", onClick);
  document.addEventListener("change", remember);
  window.addEventListener("popstate", restore);
  window.addEventListener("pageshow", () => update());
  restore();
}
