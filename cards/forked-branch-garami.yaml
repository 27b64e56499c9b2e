name: Forked-Branch Garami
type: Creature - Spirit
cost: '{3}{G}{G}'
pt: 4/4
abilities:
- {kind: keyword, name: soulshift, amount: 4}
- {kind: keyword, name: soulshift, amount: 4}
