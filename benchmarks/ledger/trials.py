"""The two trials. Each gives its customers, and the faults that only it can see."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count
from random import Random

import httpx

from benchmarks.ledger.audit import oversold, units_out
from benchmarks.ledger.customers import FIRST_DAY, Customer
from benchmarks.ledger.shop import ROWS, STOCK, Server
from slotwise.booking.store import Store

AT_ONCE = 16
_CUSTOMERS_A_DAY = 6
Outcome = tuple[list[Customer], dict[str, int]]


def race(servers: Sequence[Server], client: httpx.Client, store: Store, races: int) -> Outcome:
    """In each race, everyone has the same row and day read back, and then all say yes."""
    urls, start = [one.url for one in servers], threading.Barrier(AT_ONCE)
    customers = [Customer(number, client, urls) for number in range(races * AT_ONCE)]

    def run(customer: Customer) -> tuple[int, int, str | None]:
        day, quantity = customer.number // AT_ONCE, Random(customer.number).randint(1, 3)
        if not customer.ask_for(ROWS[0], quantity, day, 1):
            start.abort()
            raise RuntimeError(f"no read-back: {customer.exchanges[-1].reply['text']}")
        start.wait(120)
        return day, quantity, customer.say("Yes")

    with ThreadPoolExecutor(AT_ONCE) as pool:
        results = list(pool.map(run, customers))
    out = units_out(store)
    wrongly_refused = sum(
        status != "booked" and out[ROWS[0], FIRST_DAY + timedelta(day)] + quantity <= STOCK
        for day, quantity, status in results
    )
    return customers, {"days_oversold": len(oversold(store)), "refused_with_room": wrongly_refused}


def kill(servers: Sequence[Server], client: httpx.Client, store: Store, kills: int) -> Outcome:
    """Customers book, extend and cancel, while servers are killed as a yes is on its way."""
    urls, customers, numbers = [one.url for one in servers], list[Customer](), count()
    is_over, random, too_full = threading.Event(), Random(0), oversold(store)

    def keep_coming() -> None:
        while not is_over.is_set():
            customers.append(customer := Customer(next(numbers), client, urls))
            _visit(customer)

    def turns() -> int:
        return sum(len(one.exchanges) for one in customers)

    with ThreadPoolExecutor(AT_ONCE) as pool:
        crowd = [pool.submit(keep_coming) for _ in range(AT_ONCE)]
        try:
            for number in range(kills):
                enough = turns() + random.randrange(AT_ONCE, 3 * AT_ONCE)  # the load is back
                while turns() < enough or not any(one.is_consenting for one in customers):
                    for failed in (one for one in crowd if one.done()):
                        failed.result()
                    time.sleep(0.01)
                time.sleep(random.uniform(0, 0.2))
                servers[number % len(servers)].kill()
                servers[number % len(servers)].start()
                too_full |= oversold(store)  # now, since a cancellation could hide it
        finally:
            is_over.set()
    for one in crowd:
        one.result()
    return customers, {"days_oversold": len(too_full | oversold(store))}


def _visit(customer: Customer) -> None:
    random, day = Random(customer.number), customer.number // _CUSTOMERS_A_DAY
    if not customer.ask_for(random.choice(ROWS), random.randint(1, 3), day, random.randint(1, 2)):
        return
    if customer.say("Yes") != "booked":
        return
    then = random.choice(["One more day", "Cancel my booking", None])
    if then and (customer.say(then) or "").startswith("confirm"):
        customer.say("Yes")
