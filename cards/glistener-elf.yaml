name: Glistener Elf
type: Creature - Phyrexian Elf Warrior
cost: '{G}'
pt: 1/1
keywords: [infect]
