// Finds turns by their texts, whatever the case, accents or quotes of either side.
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ς: "σ" };
const STROKED = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

// Accents, Hebrew and Arabic vowel points, and quotes. Thai and Indic marks tell words apart, and stay.
const IGNORED = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f`\u02bc\p{Quotation_Mark}]/gu;

function fold(text) {
  return text
    .replaceAll("\u00b4", "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(IGNORED, "")
    .replace(STROKED, (letter) => PLAIN_LETTERS[letter]);
}

let foldedTexts = null;

// Those of the places whose turn has every term of the query. One with that very id comes first.
function search(places, query) {
  const whole = fold(query).trim();
  if (whole === "") return places;
  foldedTexts ??= data.texts.map(fold);
  const { id, prompt, transcript, reference, top, text, frame } = data.fields;
  const columns = [id, prompt, transcript, reference, top, text, frame];
  let found = places;
  for (const term of whole.split(/\s+/)) {
    const hasTerm = foldedTexts.map((each) => each.includes(term));
    found = found.filter((place) => columns.some((column) => hasTerm[column[place]]));
  }
  const isNamed = (place) => foldedTexts[id[place]] === whole;
  return [...found.filter(isNamed), ...found.filter((place) => !isNamed(place))];
}
