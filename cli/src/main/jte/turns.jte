@param Page page
!{var leftOut = page.turns.leftOut();}
<section id="turns">
  <h2 tabindex="-1">Turns</h2>
  <p class="muted">
    ${page.subject.hasReferences() ? "Wrong turns come first, the surest on top." : "The least sure come first."}
    Each opens to its list, its candidates and what decided.
  </p>
  @if(!leftOut.isEmpty())
    <p id="left-out">
      The figures count every turn, but the page holds only ${Figures.count(TurnList.MOST)}.
      It leaves out ${String.join(", and ", leftOut)}.
    </p>
  @endif
  <div class="filters">
    <label>Search <input type="search" id="search" placeholder="words, a concept, a prompt, an id" autocomplete="off"></label>
    <label>Show
      <select id="selection" autocomplete="off">
        <option value="all">all turns</option>
        @for(var filter : page.filters)<option value="${filter.id()}">${filter.title()}</option>@endfor
      </select>
    </label>
  </div>
  <p><span id="turn-count" role="status"></span> <button type="button" id="show-all" hidden></button></p>
  <ol id="turn-list"></ol>
  <button type="button" id="more" hidden>Show more</button>
  <template id="turn-row">
    <li>
      <details>
        <summary>
          <span class="about"><b data-field="confidence"></b><span data-field="action"></span><span data-field="verdict" class="tag"></span><span data-field="change" class="tag"></span><bdi data-field="id" class="muted"></bdi><bdi data-field="prompt" class="muted prompt"></bdi></span>
          <span class="line"><span class="muted">Meant</span><code data-field="reference"></code><q data-field="transcript"></q></span>
          <span class="line"><span class="muted">Before</span><code data-field="before"></code></span>
          <span class="line"><span class="muted">Got</span><code data-field="frame"></code><q data-field="text"></q></span>
          <span class="line"><span class="muted">Top</span><q data-field="top"></q></span>
          <span class="line"><span class="muted">Other</span><code data-field="rival"></code></span>
        </summary>
        <div class="explanation"></div>
      </details>
    </li>
  </template>
</section>
