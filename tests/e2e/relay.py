"""A bad network on loopback: it passes UDP between clients and one server, and mistreats it."""
import heapq
import itertools
import random
import selectors
import socket
import threading
import time

IP_AND_UDP_HEADERS = 28


def loopback_socket():
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.bind(("127.0.0.1", 0))
    return made


class Relay:
    def __init__(self, server_port, loss=0.0, delay=0.0, jitter=0.0, duplicates=0.0, lasts=300):
        self.loss, self.delay, self.jitter, self.duplicates = loss, delay, jitter, duplicates
        self.cut_up = self.cut_down = False
        self.largest = self.bytes_down = self.bytes_up = 0
        self.server = ("127.0.0.1", server_port)
        self.front = loopback_socket()
        self.address = f"127.0.0.1:{self.front.getsockname()[1]}"
        self.backs = {}
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.front, selectors.EVENT_READ)
        self.random = random.Random(1)
        self.queue = []
        self.order = itertools.count()
        self.ends_at = time.monotonic() + lasts
        self.thread = threading.Thread(target=self.run)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.ends_at = 0
        self.thread.join()
        for key in list(self.selector.get_map().values()):
            key.fileobj.close()

    def change_address(self):
        """From now on the server sees each client on another port."""
        self.backs = {}

    def run(self):
        while time.monotonic() < self.ends_at:
            for key, _ in self.selector.select(0.003):
                self.take(key.fileobj, key.data)
            while self.queue and self.queue[0][0] <= time.monotonic():
                _, _, out, datagram, to = heapq.heappop(self.queue)
                out.sendto(datagram, to)

    def take(self, source, client):
        datagram, sender = source.recvfrom(65536)
        self.largest = max(self.largest, len(datagram))
        backs = self.backs
        if source is not self.front:
            if not self.cut_down and backs.get(client) is source:
                self.bytes_down += len(datagram) + IP_AND_UDP_HEADERS
                self.carry(self.front, datagram, client)
        elif not self.cut_up:
            if sender not in backs:
                backs[sender] = loopback_socket()
                self.selector.register(backs[sender], selectors.EVENT_READ, sender)
            self.bytes_up += len(datagram) + IP_AND_UDP_HEADERS
            self.carry(backs[sender], datagram, self.server)

    def carry(self, out, datagram, to):
        for _ in range(2 if self.random.random() < self.duplicates else 1):
            if self.random.random() >= self.loss:
                due = time.monotonic() + self.delay + self.jitter * self.random.random()
                heapq.heappush(self.queue, (due, next(self.order), out, datagram, to))
