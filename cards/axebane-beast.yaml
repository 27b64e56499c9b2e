{name: Axebane Beast, type: Creature - Beast, cost: '{3}{G}', pt: 3/4}
