@param Report report
<section id="thresholds">
  <h2>Choose the thresholds</h2>
  <p class="muted">
    The sliders start at the model's own. Turns that mean nothing here are rejected at any setting.
    Confirmed turns include those to clarify.
  </p>
  <noscript><p>The sliders and the list of errors need JavaScript.</p></noscript>
  <div class="columns">
    <div>
      <label for="accept">Accept from <b id="accept-value"></b></label>
      <input type="range" id="accept" min="0" max="1" step="${Figures.decimal(1.0 / PageData.STEPS, 3)}" value="${Figures.decimal(report.policy().accept(), 3)}">
      <label for="confirm">Confirm from <b id="confirm-value"></b></label>
      <input type="range" id="confirm" min="0" max="1" step="${Figures.decimal(1.0 / PageData.STEPS, 3)}" value="${Figures.decimal(report.policy().confirm(), 3)}">
      <p>Pass <code id="option"></code> to <code>interpret</code> or <code>evaluate</code>, or to <code>train</code> to keep it in the model.</p>
    </div>
    <div aria-live="polite" aria-atomic="true">
      <div class="shares" aria-hidden="true">
        <span id="accepted-bar" class="accepted"></span><span id="confirmed-bar" class="confirmed"></span><span id="rejected-bar" class="rejected"></span>
      </div>
      <dl class="keys">
        <div><dt><i class="accepted"></i>Accepted</dt><dd id="accepted"></dd></div>
        <div><dt><i class="confirmed"></i>Confirmed</dt><dd id="confirmed"></dd></div>
        <div><dt><i class="rejected"></i>Rejected</dt><dd id="rejected"></dd></div>
      </dl>
      <p class="outcome">
        <b id="wrong-share"></b> of accepted turns are wrong@if(!report.hasReferences()), as the confidences imply@endif
        <span class="muted">(<span id="wrong-count"></span>)</span>
      </p>
    </div>
  </div>
</section>
