name: Gladecover Scout
type: Creature - Elf Scout
cost: '{G}'
pt: 1/1
keywords: [hexproof]
