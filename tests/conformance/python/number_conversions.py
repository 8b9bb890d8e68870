# Converting numbers
import math, sys, statistics
print(int("  -1_000 "), int("ff", 16), int(-3.9), float("1e-3"), float("-inf"), (258).to_bytes(2, "big"), int.from_bytes(b"\x01\x02", "little"))
print(divmod(-7.5, 2), 2**-1, pow(3, -1, 7), 10**20 / 3, (0.1).as_integer_ratio(), (7).bit_count(), round(2.675, 2), round(1250, -2))
print(f"{1234567.891:,.2f} {0.256:.1%} {255:#010b} {1e10:_.0f} {-0.0} {1e16} {12:=+6}", sys.float_info.epsilon, sum([0.1] * 10), math.fsum([0.1] * 10))
data = [2, 4, 4, 4, 5, 5, 7, 9.5]
print(statistics.mean(data), statistics.median(data), statistics.stdev(data), statistics.pvariance(data), statistics.mode(data), statistics.mean([1, 3]))
print(hash(1.0) == hash(1), 1 == 1.0 == True, 2**53 + 1 == float(2**53 + 1), math.log(8, 2), math.log(10**400) > 900)
