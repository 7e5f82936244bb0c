* Four blocks, entered in order. The last is the product of the first two.
* The data are made up.
REGRESSION
  /DESCRIPTIVES MEAN STDDEV CORR SIG N
  /MISSING LISTWISE
  /STATISTICS COEFF OUTS R ANOVA COLLIN TOL CHANGE
  /CRITERIA=PIN(.05) POUT(.10)
  /NOORIGIN
  /DEPENDENT missing.silver
  /METHOD=ENTER crowds.size
  /METHOD=ENTER reginald.ADD
  /METHOD=ENTER guido.debts
  /METHOD=ENTER crowds.reginald.
