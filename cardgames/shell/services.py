"""What the whole window shares. Time and chance come from here, so that tests can supply their own."""

import random
from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.core.record import local_now
from cardgames.play.clock import Clock, monotonic_ms
from cardgames.play.preferences import Preferences
from cardgames.play.sounds import Speaker
from cardgames.storage.store import Store


def random_deal() -> int:
    return random.randint(FIRST_DEAL, LAST_DEAL)


class Services(NamedTuple):
    store: Store
    preferences: Preferences
    speaker: Speaker
    clock: Clock  # for the games; it leaves out long gaps
    table_clock: Clock = monotonic_ms  # for motion and double clicks
    now: Callable[[], datetime] = local_now
    pick_deal: Callable[[], int] = random_deal

    def today(self) -> date:
        return self.now().date()
