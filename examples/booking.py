"""Books a table through `rehear serve` and the demo's model: python3 booking.py [ADDRESS]"""

import json
import os
import sys
import urllib.request

ADDRESS = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080"
TOKEN = os.environ.get("REHEAR_TOKEN")
http = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # no proxy

# Stands in for a caller and a recognizer, which takes "ten" for "two".
WISHES = {"city": "boston", "guests": "10"}
HEARD = {
    "ask_city": ["in boston", "in bolton"],
    "ask_guests": ["two people", "ten people"],
}


def listen(prompt):
    """The recognizer's n-best list for the answer to a prompt."""
    if prompt["goal"] == "check":
        asked = prompt["concepts"][0]
        return ["yes"] if WISHES[asked["name"]] == asked["value"] else ["no"]
    return HEARD[prompt["goal"]]


class Call:
    """Carries its own state, so any copy of the server can answer its next turn."""

    def __init__(self):
        self.state = ""

    def turn(self, goal, concepts=(), **fields):
        prompt = {"goal": goal, "concepts": concepts}
        turn = {"state": self.state, "prompt": prompt, "nbest": listen(prompt), **fields}
        request = urllib.request.Request(ADDRESS + "/v1/interpret", json.dumps(turn).encode())
        if TOKEN:
            request.add_header("Authorization", "Bearer " + TOKEN)
        with http.open(request, timeout=5) as reply:
            result = json.load(reply)
        self.state = result["state"]
        said = " ".join(f"{c['name']}={c.get('value', '')}" for c in result["concepts"])
        print(f"{goal}: '{turn['nbest'][0]}' -> {result['action']} {result['goal']}({said})")
        return result

    def ask(self, name, always_confirm=False):
        """Asks for a concept until its value is certain, up to three times."""
        refused = []
        for attempt in range(3):
            result = self.turn("ask_" + name, retry=attempt > 0, refused=refused)
            found = next((c for c in result["concepts"] if c["name"] == name), None)
            if found is None or found["action"] == "reject":
                continue
            if found["action"] == "accept" and not always_confirm:
                return found["value"]
            concept = {"name": name, "value": found["value"]}
            answer = self.turn("check", [concept])
            if answer["goal"] == "yes" and answer["action"] == "accept":
                return found["value"]
            if answer["goal"] == "no":
                refused.append(concept)
        sys.exit("putting you through to a person")


call = Call()
city = call.ask("city")
guests = call.ask("guests", always_confirm=True)
print(f"booked a table for {guests} in {city}")
