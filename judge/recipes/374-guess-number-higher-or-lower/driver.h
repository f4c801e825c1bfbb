int guess(int num);
