name: Saiba Cryptomancer
type: Creature - Moonfolk Ninja
cost: '{1}{U}'
pt: 0/1
keywords: [flash, hexproof]
abilities:
- kind: keyword
  name: backup
  amount: 1
  abilities:
  - {kind: keyword, name: hexproof}
