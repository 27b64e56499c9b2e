name: Bloodbraid Elf
type: Creature - Elf Berserker
cost: '{2}{R}{G}'
pt: 3/2
keywords: [haste, cascade]
