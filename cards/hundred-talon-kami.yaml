name: Hundred-Talon Kami
type: Creature - Spirit
cost: '{4}{W}'
pt: 2/3
keywords: [flying]
abilities:
- {kind: keyword, name: soulshift, amount: 4}
