name: Elvish Lookout
type: Creature - Elf
cost: '{G}'
pt: 1/1
keywords: [shroud]
