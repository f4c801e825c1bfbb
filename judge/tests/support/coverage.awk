# Sums gcovr's CSV report, whose rows are "file,lines,lines run,..." in order of name, by folder and in total.

function print_row(name, run, lines) {
    printf "%-24s %6d %6d %6.1f%%\n", name, run, lines, 100 * run / lines
}

BEGIN {
    FS = ","
}

NR > 1 && $2 > 0 {
    folder = $1
    sub("/[^/]*$", "", folder)
    if (!(folder in lines))
        folders[++folder_count] = folder

    lines[folder] += $2
    run[folder] += $3
    all_lines += $2
    all_run += $3
}

END {
    printf "%-24s %6s %6s %7s\n", "folder", "run", "lines", "share"
    for (i = 1; i <= folder_count; i++)
        print_row(folders[i], run[folders[i]], lines[folders[i]])
    print_row("total", all_run, all_lines)
}
