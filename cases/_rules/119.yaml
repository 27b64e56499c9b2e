"119.1d": {not_covered: "An effect that asks for the starting life total in this variant."}
"119.1e": {not_covered: "An effect that asks for the starting life total in this variant."}
