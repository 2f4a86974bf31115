/** Called every few thousand nodes. The host stops a search by throwing, which leaves the table sound. */
export declare function poll(): void;
