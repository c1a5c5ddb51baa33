"""A folder served on this machine, by Python's http.server or by nginx."""

import socket
import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

from windows import wait_for

STALLS_AFTER = 20_000  # bytes
# Debian's own types and settings, in one process that writes only to its scratch folder.
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    sendfile on;
    gzip on;
    access_log off;
    client_body_temp_path body;
    fastcgi_temp_path fastcgi;
    proxy_temp_path proxy;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    server {{ listen 127.0.0.1:{port}; root "{folder}"; }}
}}
"""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.down:
            return
        if self.server.cut and self.path.endswith(self.server.cut):
            self.send_response(200)
            self.send_header("Content-Length", "1000")
            self.end_headers()
            self.wfile.write(b"\0asm")
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Vary", "Origin")  # as many hosts do
        super().end_headers()

    def copyfile(self, source, output):
        if self.server.stalls:
            output.write(source.read(STALLS_AFTER))
            self.server.closing.wait()
        else:
            super().copyfile(source, output)

    def log_message(self, *words):
        pass


@contextmanager
def serving(folder):
    """While `down` it hangs up, and while it `stalls` it sends only the start of each file.

    A file whose name ends in `cut` stops short.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.asked, server.down, server.stalls, server.cut = [], False, False, ""
        server.address, server.closing = f"http://127.0.0.1:{server.server_port}/", Event()
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


@contextmanager
def serving_by_nginx(folder):
    """Yields the address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        config = Path(scratch, "nginx.conf")
        config.write_text(NGINX.format(port=port, folder=folder))
        with subprocess.Popen(["nginx", "-p", scratch, "-c", config, "-e", "stderr"]) as nginx:
            try:
                wait_for(Path(scratch, "nginx.pid").exists, "nginx to listen")
                yield f"http://127.0.0.1:{port}/"
            finally:
                nginx.terminate()
