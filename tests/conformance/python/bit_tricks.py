# Hashes, masks and a linear congruential generator
def lcg(seed, a=6364136223846793005, c=1442695040888963407):
    while True:
        seed = (a * seed + c) & (1 << 64) - 1; yield seed >> 33
def fnv(data: bytes, h=0xCBF29CE484222325):
    for b in data: h = (h ^ b) * 0x100000001B3 % 2**64
    return h
def wrap32(v): return (v + 2**31) % 2**32 - 2**31
g = lcg(1)
print([next(g) for _ in range(3)], hex(fnv("graph".encode())), wrap32(2**31), wrap32(-2**40 - 5), f"{-6 & 0xFF:08b} {fnv(b''):_x}")
print(1 << (1000 - 1).bit_length(), ~2**70 >> 68, -(-17 // 4), int("-0b101", 0), (2**64).to_bytes(9, "little"), bin(-5).count("1"), 10**18 * 10 // 7, float(2**63), int(1e19))
