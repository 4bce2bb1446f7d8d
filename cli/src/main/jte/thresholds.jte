@import dev.rehear.training.ThresholdSweep
@param Subject subject
!{var step = Figures.decimal(1.0 / ThresholdSweep.STEPS, 3);}
<section id="thresholds">
  <h2>Choose the thresholds</h2>
  <p class="muted">
    Turns that mean nothing here are rejected at any setting. Confirmed turns include those to clarify.
    Thresholds for single goals and concepts stay as they are.
  </p>
  <noscript><p>The sliders and the list of turns need JavaScript.</p></noscript>
  <div class="columns">
    <div>
      <label for="accept">Accept from <b id="accept-value"></b></label>
      <input type="range" id="accept" min="0" max="1" step="${step}" autocomplete="off">
      <label for="confirm">Confirm from <b id="confirm-value"></b></label>
      <input type="range" id="confirm" min="0" max="1" step="${step}" autocomplete="off">
      <p><label>Or let at most <input type="number" id="wanted" min="0" max="100" step="any" autocomplete="off"> % of accepted turns be wrong.</label></p>
      <p id="unreachable" role="status" hidden>No threshold gives so few errors on these turns.</p>
      <p id="safer" hidden>For the whole interval to be within that, <button type="button" id="safer-accept"></button></p>
      <p id="unsure" class="muted" hidden>These turns are too few to be sure of that at any threshold.</p>
      <p id="as-evaluated">These are the thresholds that were evaluated: ${subject.thresholds()}.</p>
      <p id="as-moved" hidden>
        Pass <code id="option"></code> to <code>interpret</code> or <code>evaluate</code>, or to <code>train</code> to keep it in the model.
        <button type="button" id="reset">Reset</button>
      </p>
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
        <b id="wrong-share"></b> of accepted turns are wrong@if(!subject.hasReferences()), as the confidences imply@endif
        @if(subject.hasReferences())
          (<a href="#turns" id="wrong-count" data-selection="accepted-errors"></a>)
        @else
          (<span id="wrong-count"></span>)
        @endif
      </p>
      <p class="muted">95% interval: <span id="wrong-interval"></span></p>
    </div>
  </div>
</section>
