// Books a table through `rehear serve` and the demo's model: node booking.mjs [ADDRESS]

const ADDRESS = process.argv[2] ?? "http://127.0.0.1:8080";
const TOKEN = process.env.REHEAR_TOKEN;

// Stands in for a caller and a recognizer, which takes "ten" for "two".
const WISHES = { city: "boston", guests: "10" };
const HEARD = {
  ask_city: ["in boston", "in bolton"],
  ask_guests: ["two people", "ten people"],
};

/** The recognizer's n-best list for the answer to a prompt. */
function listen(prompt) {
  if (prompt.goal === "check") {
    const [asked] = prompt.concepts;
    return WISHES[asked.name] === asked.value ? ["yes"] : ["no"];
  }
  return HEARD[prompt.goal];
}

/** Carries its own state, so any copy of the server can answer its next turn. */
class Call {
  #state = "";

  async turn(prompt, fields = {}) {
    const nbest = listen(prompt);
    const reply = await fetch(`${ADDRESS}/v1/interpret`, {
      method: "POST",
      headers: TOKEN ? { Authorization: `Bearer ${TOKEN}` } : {},
      body: JSON.stringify({ state: this.#state, prompt, nbest, ...fields }),
      signal: AbortSignal.timeout(5000),
    });
    const result = await reply.json();
    if (!reply.ok) throw new Error(result.error);
    this.#state = result.state;
    const said = result.concepts.map((c) => `${c.name}=${c.value ?? ""}`).join(" ");
    console.log(`${prompt.goal}: '${nbest[0]}' -> ${result.action} ${result.goal}(${said})`);
    return result;
  }

  /** Asks for a concept until its value is certain, up to three times. */
  async ask(name, { alwaysConfirm = false } = {}) {
    const refused = [];
    for (let attempt = 0; attempt < 3; attempt++) {
      const result = await this.turn({ goal: `ask_${name}` }, { retry: attempt > 0, refused });
      const found = result.concepts.find((c) => c.name === name);
      if (!found || found.action === "reject") continue;
      if (found.action === "accept" && !alwaysConfirm) return found.value;
      const concept = { name, value: found.value };
      const answer = await this.turn({ goal: "check", concepts: [concept] });
      if (answer.goal === "yes" && answer.action === "accept") return found.value;
      if (answer.goal === "no") refused.push(concept);
    }
    throw new Error("putting you through to a person");
  }
}

const call = new Call();
const city = await call.ask("city");
const guests = await call.ask("guests", { alwaysConfirm: true });
console.log(`booked a table for ${guests} in ${city}`);
