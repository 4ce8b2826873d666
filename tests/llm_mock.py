"""A server with the OpenAI chat API on 127.0.0.1. It answers by the words of a text, or with the faults it is given."""

import json
import re
import threading
import zlib
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from fakes import COMPLAINTS, FAULTS, PRAISE, REQUESTS, words

from whystars.llm.check import check_sentences


def completion(content, finish_reason="stop", **message):
    content = json.dumps(content) if isinstance(content, dict) else content
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    return 200, {}, {"choices": [choice], "usage": {"total_tokens": 10}}


def failure(status, message="no", code=None, **headers):
    return status, headers, {"error": {"message": message, "code": code}}


def sensible(task, data):
    """The answer of a model that knows the check sentences. It names a cluster after its commonest long word."""
    if "heading" in data:
        wanted = data["heading"].lower().split()[-1]
        return {number: wanted in words(text) for number, text in data["passages"].items()}
    if "passages" in data:
        uses = Counter(word for text in data["passages"] for word in sorted(words(text)) if len(word) > 3)
        word = max(uses, key=uses.get, default="this")
        return {"name": f"On {word}", "description": f"What guests say of {word}.", "parts": []}
    if "names" in data:
        return {"merges": []}
    said = words(data["passage"])
    if "issues" in data:
        return {"issue": next((name for name in data["issues"] if name.lower().split()[-1] in said), "none")}
    for known in CHECKS:
        if known["text"] == data["passage"]:
            opinions = [{"aspect": aspect, "sentiment": side} for aspect, side in known["opinions"].items()]
            return {"opinions": opinions, "kind": known.get("kinds", ["none"])[0]}
    signs = {"request": REQUESTS, "fault": FAULTS, "complaint": COMPLAINTS, "praise": PRAISE}
    kind = next((kind for kind, own in signs.items() if said & own), "none")
    side = {"none": "neutral", "praise": "positive"}.get(kind, "negative")
    listed = re.findall(r'"([^"]+)" \(([^)]*)\)', task.partition("The aspects are:")[2])
    return {
        "opinions": [{"aspect": name, "sentiment": side} for name, hint in listed if said & words(hint)][:4],
        "kind": kind,
    }


def careless(task, data):
    """The answers of a model that agrees with everything."""
    answer = sensible(task, data)
    if "heading" in data:
        return dict.fromkeys(answer, True)
    return (
        {"opinions": [], "kind": ("praise", "none")[zlib.crc32(str(data).encode()) % 2]} if "kind" in answer else answer
    )


CHECKS = check_sentences("en")[1]


class Minded:
    """An `Asker` with no server between it and a `mind`. `asked` lists the questions."""

    def __init__(self, mind=sensible):
        self.mind, self.asked = mind, []

    def ask(self, questions):
        self.asked += questions
        seen = [(question.task, json.loads(question.messages[1]["content"])) for question in questions]
        return [question.read(json.dumps(self.mind(*one))) for question, one in zip(questions, seen, strict=True)]


class MockServer(ThreadingHTTPServer):
    """`script` holds replies for the next calls: each a status, headers and a body, or a function that returns those.

    After them its `mind` answers. `requests` lists the bodies of all calls, and `keys` their authorization.
    """

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.requests, self.keys, self.mind = [], [], set(), sensible
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A client that has given up is no error."""

    @property
    def data(self):
        """What each call held of the reviews."""
        return [json.loads(request["messages"][1]["content"]) for request in self.requests]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, request = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path != "/v1/chat/completions":
            return self.send(*failure(404))
        server.requests.append(request)
        server.keys.add(self.headers["authorization"])
        try:
            reply = server.script.pop(0)
        except IndexError:
            task, data = (message["content"] for message in request["messages"])
            reply = completion(server.mind(task, json.loads(data)))
        self.send(*(reply(request) if callable(reply) else reply))

    def do_GET(self):
        self.send(200, {}, {"object": "list", "data": [{"id": "small"}, {"id": "large"}]})

    def send(self, status, headers, body):
        content = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
