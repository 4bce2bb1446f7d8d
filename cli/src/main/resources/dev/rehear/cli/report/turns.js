// The list of turns. A turn is known by its place in the page's columns.
function element(name, text = "", className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

async function explanationOf(place) {
  const index = data.indexes[place];
  const pack = document.getElementsByClassName("explanations")[Math.floor(index / data.turnsInPack)];
  const bytes = Uint8Array.from(atob(pack.textContent), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(unpacked).json())[index];
}

function explanationPart([title, alignment, headings, ...rows]) {
  const table = element("table");
  const fill = (row, tag, cells) =>
    row.append(...cells.map((text, i) => element(tag, text, (alignment[i] ?? alignment.at(-1)) === "l" ? "words" : "")));
  fill(table.createTHead().insertRow(), "th", headings);
  const body = table.createTBody();
  for (const cells of rows) fill(body.insertRow(), "td", cells);
  const scroller = element("div", "", "scroll");
  scroller.append(table);
  const part = element("div");
  part.append(element("h3", title), scroller);
  return part;
}

function turnRow(place, rival) {
  const fields = Object.fromEntries(Object.entries(data.fields).map(([name, column]) => [name, data.texts[column[place]]]));
  const frameOf = (entry) => data.texts[entry?.frames[place]];
  fields.before = frameOf(data.rivals.find((entry) => entry.isBaseline));
  if (!rival?.isBaseline && frameOf(rival)) fields.rival = `${frameOf(rival)} by ${rival.name}`;

  const row = byId("turn-row").content.firstElementChild.cloneNode(true);
  for (const cell of row.querySelectorAll("[data-field]")) {
    const text = fields[cell.dataset.field];
    if (text === undefined) cell.remove();
    else cell.textContent = text;
  }
  for (const line of row.querySelectorAll(".line")) {
    if (!line.querySelector("[data-field]")) line.remove();
  }
  for (const tag of row.querySelectorAll(".tag")) {
    tag.classList.add(["right", "fixed"].includes(tag.textContent) ? "better" : "worse");
  }
  const explain = async () =>
    row.querySelector(".explanation").append(...(await explanationOf(place)).map(explanationPart));
  row.querySelector("details").addEventListener("toggle", explain, { once: true });
  return row;
}

function turnList() {
  const FIRST_ROWS = 20;
  const MOST_ROWS_AT_ONCE = 500;
  const everyPlace = data.indexes.map((_, place) => place);
  const list = byId("turn-list");
  const menu = byId("selection");
  const openedRow = new Option();
  let drawn = null;
  let matches = [];
  let rival;

  function acceptedErrors() {
    const isAccepted = (place) =>
      state.moved ? data.lastAccepting[place] >= state.moved.accept : data.texts[data.fields.action[place]] === "accept";
    const places = everyPlace.slice(0, data.wrong).filter(isAccepted);
    return { title: "wrong, yet accepted at the chosen threshold", size: acceptance().wrong, places };
  }

  function selection() {
    if (state.selection === "all") return { size: data.total, places: everyPlace };
    if (state.selection === "accepted-errors") return acceptedErrors();
    const stored = data.selections[state.selection];
    let place = 0;
    return { ...stored, places: stored.gaps.map((gap) => (place += gap)) };
  }

  function showMore() {
    const shown = list.children.length;
    const more = Math.max(FIRST_ROWS, Math.min(shown, MOST_ROWS_AT_ONCE));
    list.append(...matches.slice(shown, shown + more).map((place) => turnRow(place, rival)));
    byId("more").hidden = list.children.length === matches.length;
    return list.children[shown];
  }

  function drawControls(title) {
    if (byId("search").value !== state.search) byId("search").value = state.search;
    openedRow.remove();
    if (![...menu.options].some((option) => option.value === state.selection)) {
      menu.add(Object.assign(openedRow, { value: state.selection, text: title }));
    }
    menu.value = state.selection;
  }

  function drawCount({ title, size, places }) {
    const turns = (number) => `${count(number)} ${number === 1 ? "turn" : "turns"}`;
    const leftOut = size - places.length;
    byId("turn-count").textContent =
      (matches.length === places.length ? "" : `${count(matches.length)} of `) +
      turns(places.length) +
      (leftOut ? ` (and ${count(leftOut)} left out)` : "") +
      (title ? `: ${title}` : "");
    byId("show-all").hidden = state.selection === "all";
    byId("show-all").textContent = state.search ? "Search all turns" : "Show all turns";
  }

  byId("search").addEventListener("input", () => update({ search: byId("search").value }));
  menu.addEventListener("change", () => update({ selection: menu.value }));
  byId("show-all").addEventListener("click", () => choose({ selection: "all" }));
  byId("more").addEventListener("click", () => showMore().querySelector("summary").focus());

  return () => {
    const wanted = JSON.stringify([state.selection, state.search, state.selection === "accepted-errors" && state.moved]);
    if (wanted === drawn) return; // which keeps opened turns open while a slider moves
    drawn = wanted;
    const chosen = selection();
    matches = search(chosen.places, state.search);
    rival = data.rivals[chosen.rival];
    drawControls(chosen.title);
    drawCount(chosen);
    list.replaceChildren();
    showMore();
  };
}
