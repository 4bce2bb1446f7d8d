// The sliders. They only look up what rehear worked out for each step; no rule of its is here.
const STEPS = data.thresholds.acceptance.length - 1;

// The turns accepted as the sliders stand.
function acceptance() {
  return state.moved ? data.thresholds.acceptance[state.moved.accept] : data.thresholds.evaluated.acceptance;
}

function thresholds() {
  const { evaluated, rejections, options, acceptance: steps } = data.thresholds;
  const oneDecimal = new Intl.NumberFormat("en-US", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const share = (part, whole) => (100 * part) / whole;
  const percent = (value) => (Number.isFinite(value) ? oneDecimal.format(value) + "%" : "–");
  const stepOf = (threshold) => Math.round(threshold * STEPS);
  const position = () => state.moved ?? { accept: stepOf(evaluated.accept), confirm: stepOf(evaluated.confirm) };

  function rejected({ accept, confirm }) {
    let sum = 0;
    for (const [fromAccept, toAccept, fromConfirm, turns] of rejections) {
      if (accept >= fromAccept && accept <= toAccept && confirm >= fromConfirm) sum += turns;
    }
    return sum;
  }

  // The step that accepts the most turns within a wanted rate; of equal ones, the highest.
  function stepFor(wanted, rate) {
    const first = wanted === "" ? -1 : steps.findIndex((step) => rate(step) <= Number(wanted));
    return first < 0 ? null : steps.findLastIndex((step) => step.turns === steps[first].turns);
  }
  const measured = (step) => share(step.wrong, step.judged);
  const highest = (step) => step.high;

  // Each slider pushes the other, since confirming cannot ask for more than accepting.
  const acceptFrom = (accept) => ({ accept, confirm: Math.min(accept, position().confirm) });
  const confirmFrom = (confirm) => ({ confirm, accept: Math.max(confirm, position().accept) });

  function drawControls() {
    const { accept, confirm } = position();
    for (const [name, step] of Object.entries({ accept, confirm })) {
      byId(name).value = step / STEPS;
      byId(name + "-value").textContent = (step / STEPS).toFixed(3);
    }
    byId("option").textContent = `--accept ${accept / STEPS} --confirm ${confirm / STEPS}${options}`;
    byId("as-moved").hidden = !state.moved;
    byId("as-evaluated").hidden = !!state.moved;
  }

  function drawWanted() {
    if (byId("wanted").value !== state.wanted) byId("wanted").value = state.wanted;
    const met = stepFor(state.wanted, measured) !== null;
    const safer = stepFor(state.wanted, highest);
    byId("unreachable").hidden = met || state.wanted === "";
    byId("unsure").hidden = !met || safer !== null;
    byId("safer").hidden = safer === null || safer <= position().accept;
    byId("safer-accept").textContent = `accept from ${(safer / STEPS).toFixed(3)}`;
  }

  function drawFigures() {
    const { turns, judged, wrong, low, high } = acceptance();
    const refused = state.moved ? rejected(state.moved) : evaluated.rejected;
    const actions = { accepted: turns, confirmed: data.total - turns - refused, rejected: refused };
    for (const [action, size] of Object.entries(actions)) {
      byId(action).textContent = percent(share(size, data.total));
      byId(action + "-bar").style.flexGrow = size;
    }
    byId("wrong-share").textContent = percent(share(wrong, judged));
    byId("wrong-count").textContent = `${count(wrong)} of ${count(judged)}`;
    byId("wrong-interval").textContent = judged ? `${percent(low)} to ${percent(high)}` : "–";
  }

  for (const [name, move] of Object.entries({ accept: acceptFrom, confirm: confirmFrom })) {
    byId(name).addEventListener("input", () => update({ moved: move(stepOf(byId(name).valueAsNumber)), wanted: "" }));
  }
  // While a rate is typed, a "20" that becomes "2" must not drag the confirm slider down for good.
  let confirmBeforeTyping = null;
  byId("wanted").addEventListener("input", () => {
    if (state.wanted === "" || confirmBeforeTyping === null) confirmBeforeTyping = position().confirm;
    const wanted = byId("wanted").value;
    const accept = stepFor(wanted, measured);
    update({ wanted, moved: accept === null ? state.moved : { accept, confirm: Math.min(accept, confirmBeforeTyping) } });
  });
  byId("safer-accept").addEventListener("click", () => choose({ moved: acceptFrom(stepFor(state.wanted, highest)) }));
  byId("reset").addEventListener("click", () => choose({ moved: null, wanted: "" }));

  return () => {
    drawControls();
    drawWanted();
    drawFigures();
  };
}
