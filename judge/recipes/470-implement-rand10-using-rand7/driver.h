int rand7(void);
