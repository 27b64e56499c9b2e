name: Safehold Elite
type: Creature - Elf Scout
cost: '{1}{G/W}'
pt: 2/2
keywords: [persist]
