/* `longshore check career` and `longshore check FILE.cup`. Each returns the exit status. */
#ifndef CLI_CAREER_H
#define CLI_CAREER_H

int cli_check_career(void);
int cli_check_cup(const char *path);

#endif
