# Built-in references for problem 122.
#
# The judge cuts out one entry, from its marker line to the next, and runs it alone. What stands before the first marker
# is not run. An assert states a promise of the problem's page, and the judge drops an input that breaks one.
# Each function has the C function's name, so problems that share a name stand in different files.


# == 122: int maxProfit(int* prices, int pricesSize)
def maxProfit(prices: list[int]) -> int:
    return sum(max(tomorrow - today, 0) for today, tomorrow in zip(prices, prices[1:]))
