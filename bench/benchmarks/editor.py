"""A small client of the language server, which notes when each message arrives."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .processes import BenchError

Message = dict[str, Any]
# As VS Code does. A server whose client watches no files must read them all again on each open.
CAPABILITIES = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}


class Editor:
    def __init__(self, command: Sequence[str | Path], folder: Path) -> None:
        self.server = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._versions: dict[Path, int] = {}
        self._requests = 0
        folders = [{"uri": folder.as_uri(), "name": folder.name}]
        self.ask("initialize", {"capabilities": CAPABILITIES, "workspaceFolders": folders})
        self._send({"method": "initialized", "params": {}})

    def open(self, file: Path) -> None:
        self._versions[file] = 1
        document = {"uri": file.as_uri(), "languageId": "sql", "version": 1, "text": file.read_text()}
        self._send({"method": "textDocument/didOpen", "params": {"textDocument": document}})

    def edit(self, file: Path, text: str) -> None:
        self._versions[file] += 1
        document = {"uri": file.as_uri(), "version": self._versions[file]}
        change = {"textDocument": document, "contentChanges": [{"text": text}]}
        self._send({"method": "textDocument/didChange", "params": change})

    def await_diagnostics(self, file: Path) -> float:
        """Return the time at which those of the file's latest text arrive. They follow a check of all open models."""
        self._await(
            lambda message: (
                message.get("method") == "textDocument/publishDiagnostics"
                and (message["params"]["uri"], message["params"].get("version"))
                == (file.as_uri(), self._versions[file])
            )
        )
        return time.perf_counter()

    def await_idle(self) -> float:
        self.ask("costlint/idle", None)
        return time.perf_counter()

    def ask(self, method: str, params: Message | None) -> Any:
        self._requests += 1
        self._send({"id": self._requests, "method": method} | ({} if params is None else {"params": params}))
        answer = self._await(lambda message: "method" not in message and message.get("id") == self._requests)
        if "error" in answer:
            raise BenchError(f"{method}: {answer['error']['message']}")
        return answer.get("result")

    def close(self) -> None:
        """The server ends with its input."""
        self.server.communicate()

    def _send(self, message: Message) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def _await(self, is_wanted: Callable[[Message], bool]) -> Message:
        assert self.server.stdout
        while header := self.server.stdout.readline():
            self.server.stdout.readline()
            message: Message = json.loads(self.server.stdout.read(int(header.removeprefix(b"Content-Length:"))))
            if is_wanted(message):
                return message
            if message.get("method") in ("window/logMessage", "window/showMessage"):
                raise BenchError(message["params"]["message"])
            if "method" in message and "id" in message:
                self._send({"id": message["id"], "result": None})
        raise BenchError("the server ended")
