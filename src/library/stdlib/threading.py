"""What code that is merely safe for threads needs. A program has only one."""

from _tracelab import unsupported

__lacks__ = """
    Barrier BoundedSemaphore BrokenBarrierError Condition Event ExceptHookArgs Semaphore
    TIMEOUT_MAX Thread ThreadError Timer active_count current_thread enumerate excepthook get_ident
    get_native_id getprofile gettrace main_thread setprofile settrace stack_size
"""


class local:
    pass


class RLock:
    _holds = 0

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        self._holds += 1
        return True

    def release(self) -> None:
        if not self._holds:
            raise RuntimeError("release unlocked lock")
        self._holds -= 1

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *failure: object) -> None:
        self.release()


class Lock(RLock):
    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._holds and blocking:
            unsupported("waiting for a lock", "No other thread could release it.")
        return not self._holds and super().acquire()

    def locked(self) -> bool:
        return self._holds > 0
